# cpack runs this on the finished package. It has added scripts that call ldconfig, and has no setting to leave them out.
# Debian's policy asks for a trigger in their place, which the package has.

set(unpacked ${CPACK_TOPLEVEL_DIRECTORY}/unpacked)
execute_process(COMMAND dpkg-deb --raw-extract ${CPACK_PACKAGE_FILES} ${unpacked} COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE ${unpacked}/DEBIAN/postinst ${unpacked}/DEBIAN/postrm)
execute_process(COMMAND chmod 755 ${unpacked}/DEBIAN COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND dpkg-deb --root-owner-group -Zgzip --build ${unpacked} ${CPACK_PACKAGE_FILES} OUTPUT_QUIET
                COMMAND_ERROR_IS_FATAL ANY)
