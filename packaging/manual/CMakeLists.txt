add_executable(nqueens_manual completions.cpp main.cpp man_page.cpp)
target_link_libraries(nqueens_manual PRIVATE nqueens_cli nqueens_objects)
# It runs once, so optimising it would only slow the build.
target_compile_options(nqueens_manual PRIVATE -O0)
nqueens_warn(nqueens_manual)

set(folder "${CMAKE_CURRENT_BINARY_DIR}")
set(pages "${folder}/nqueens.1" "${folder}/nqueens.bash" "${folder}/_nqueens")
add_custom_command(OUTPUT ${pages} COMMAND nqueens_manual ${pages} DEPENDS nqueens_manual
                   COMMENT "Writing the man page and the completions" VERBATIM)
add_custom_target(nqueens_pages ALL DEPENDS ${pages})

install(FILES "${folder}/nqueens.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${folder}/nqueens.bash" RENAME nqueens
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES "${folder}/_nqueens" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
