kibitzer_library(core PUBLIC kibitzer::messages fmt::fmt Threads::Threads)
