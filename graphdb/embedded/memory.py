"""How much memory Neo4j gets. It refuses to start if given more than the machine has."""

from dataclasses import dataclass
from pathlib import Path

import psutil

CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")
MEGABYTE = 2**20


@dataclass(frozen=True)
class Memory:
    heap_mb: int
    page_cache_mb: int
    transaction_mb: int

    @classmethod
    def share_of(cls, total_mb: int) -> "Memory":
        heap_mb = min(max(total_mb // 4, 256), 4096)
        return cls(heap_mb, page_cache_mb=min(max(total_mb // 16, 32), 1024), transaction_mb=heap_mb // 2)


def machine_memory_mb() -> int:
    total = psutil.virtual_memory().total
    if CONTAINER_LIMIT.exists() and (limit := CONTAINER_LIMIT.read_text().strip()).isdigit():
        total = min(total, int(limit))
    return total // MEGABYTE
