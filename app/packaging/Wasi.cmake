# A toolchain for WebAssembly, with Debian 12's packages clang-19, lld-19, llvm-19, wasi-libc,
# libc++-19-dev-wasm32, libc++abi-19-dev-wasm32 and libclang-rt-19-dev-wasm32.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
# An older LLVM's archiver cannot read this compiler's bitcode.
find_program(CMAKE_AR llvm-ar-19 REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib-19 REQUIRED)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_FLAGS_INIT -fno-exceptions)
# The linker's own 64 KiB is too little for values that nest as deep as a pack may have them.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,-z,stack-size=1048576)
# Debian's routine for 128-bit division calls a stack protector, which its wasi-libc lacks.
string(APPEND CMAKE_CXX_FLAGS_INIT " -DFMT_USE_INT128=0")
