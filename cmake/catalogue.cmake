# A script that writes the FILES of the CATALOGUE into SOURCE. They are compiled in on the site too, where other data is
# fetched, because the error that says a fetch failed needs them.
set(entries "")
foreach(file ${FILES})
  file(RELATIVE_PATH language ${CATALOGUE} ${file})
  string(REGEX REPLACE "/.*" "" language ${language})
  file(READ ${file} json)
  string(APPEND entries "      {{\"${language}\"}, R\"json(${json})json\"},\n")
endforeach()
file(WRITE ${SOURCE} "// Generated from messages/.
#include \"messages/catalogue.h\"

std::span<const kibitzer::CatalogueFile> kibitzer::catalogueFiles() {
  static constexpr CatalogueFile kFiles[]{
${entries}  };
  return kFiles;
}
")
