include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS nqueens_library EXPORT nqueens INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/nqueens" TYPE INCLUDE)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" TYPE DOC)

# Every dependency is private to the shared library, so the exported target is the whole package.
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/nqueens")
install(EXPORT nqueens NAMESPACE nqueens:: FILE nqueensConfig.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(nqueensConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/nqueensConfigVersion.cmake"
        DESTINATION "${package_folder}")

# Relative to the file itself, so that it stays right under `--prefix` and in a package.
file(RELATIVE_PATH headers_from_pc
     "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(nqueens.pc.in nqueens.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/nqueens.pc"
        DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(NQUEENS_BUILD_COMMAND)
  install(TARGETS nqueens_command)
  if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    message(STATUS "Without CMAKE_CROSSCOMPILING_EMULATOR there is no man page or completion")
  else()
    add_subdirectory(manual)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "nqueens maintainers")
  set(CPACK_PACKAGE_DESCRIPTION
      "The nqueens command, and its C++20 library with headers and build files.")
  set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/DebianLayout.cmake")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ocl-icd-libopencl1, opencl-icd")
  include(CPack)
endif()
