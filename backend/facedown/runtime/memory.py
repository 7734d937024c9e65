import ctypes
import gc
import platform


def release_memory() -> None:
    """Returns free memory to the system once many rooms have gone. glibc would keep it for ever."""
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
