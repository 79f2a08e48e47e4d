# What MinGW needs to build the command for Windows 10 and later.

add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX=1)
# GCC saves wide vectors to the stack as if that were aligned for them, which on Windows it is not: GCC bug 54412.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
# A folder that is compiled as one has more sections than the usual format holds.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# Every thread gets as much stack as on Linux.
add_link_options(LINKER:--stack,0x800000)
