import ctypes
import gc
import platform


def give_back() -> None:
    """Returns free memory to the system once a crowd has left. glibc would keep it for ever."""
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
