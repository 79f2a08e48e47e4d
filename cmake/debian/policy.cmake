# cpack runs this on the installed files before it packs them. It adds what Debian's policy asks of a package.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/kibitzer)

file(READ ${doc}/LICENSE licence)
file(WRITE ${doc}/copyright
     "${licence}\nThe libraries that Kibitzer is built with, and their licences, are in\n"
     "/usr/share/doc/kibitzer/third-party-notices.txt.\n")
file(REMOVE ${doc}/LICENSE)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog
     "kibitzer (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * The changes and the steps to upgrade are in CHANGELOG.md.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")

file(COPY ${CMAKE_CURRENT_LIST_DIR}/lintian-overrides DESTINATION ${share}/lintian/overrides)
file(RENAME ${share}/lintian/overrides/lintian-overrides ${share}/lintian/overrides/kibitzer)

execute_process(COMMAND gzip --best --no-name ${doc}/changelog ${share}/man/man1/kibitzer.1 COMMAND_ERROR_IS_FATAL ANY)
# Whatever the umask of the one who packs it.
execute_process(COMMAND chmod -R u+rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
