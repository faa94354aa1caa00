# Run by CPack on the staged files: moves those that Debian keeps in places of its own.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
file(RENAME "${share}/doc/nqueens/LICENSE" "${share}/doc/nqueens/copyright")
if(EXISTS "${share}/man/man1/nqueens.1")
  execute_process(COMMAND gzip -9n "${share}/man/man1/nqueens.1" COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
endif()
