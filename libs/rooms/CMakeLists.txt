kibitzer_library(rooms PUBLIC kibitzer::service)
kibitzer_quick_to_compile(kibitzer_rooms)
