"""Runs a command behind a slow and lossy wire. Start it in a new network namespace, as scripts/bench does.

Usage: wire.py ROUND_TRIP_MS LOSS_PERCENT COMMAND...

A packet to FAR comes back half a round trip later with its addresses swapped, so a client that dials FAR reaches a
server on NEAR, through the kernel's own TCP and UDP. It needs no netem, which many kernels lack.
"""

import fcntl
import os
import select
import struct
import subprocess
import sys
import threading
import time
from collections import deque

NEAR = "192.0.2.1"
FAR = "192.0.2.2"
TUNSETIFF = 0x400454CA
IFF_TUN = 0x0001
IFF_NO_PI = 0x1000


def open_wire(loss_percent: float) -> int:
    wire = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(wire, TUNSETIFF, struct.pack("16sH22x", b"wire", IFF_TUN | IFF_NO_PI))
    # CUBIC is the default of Linux, Windows and macOS, but not of every distribution.
    links = f"""link set lo up
        link set wire up
        addr add {NEAR} dev wire
        route add {FAR} dev wire congctl {os.environ.get("TCP_CONGESTION", "cubic")}
"""
    subprocess.run(["ip", "-batch", "-"], input=links, text=True, check=True)
    # Dropped on the way in, because a sender is told of a drop on the way out.
    rules = f"""table ip wire {{
        chain loss {{
            type filter hook prerouting priority 0
            iifname wire numgen random mod 10000 < {round(loss_percent * 100)} drop
        }}
    }}
    """
    subprocess.run(["nft", "-f", "-"], input=rules, text=True, check=True)
    return wire


def relay(wire: int, delay_seconds: float, late_ms: list[float]) -> None:
    in_flight: deque[tuple[float, bytes]] = deque()
    while True:
        wait = max(0.0, in_flight[0][0] - time.monotonic()) if in_flight else None
        if select.select([wire], [], [], wait)[0]:
            packet = os.read(wire, 2048)
            if packet[0] >> 4 == 4:
                # IPv4's checksums are sums, so the swap leaves them right.
                swapped = packet[:12] + packet[16:20] + packet[12:16] + packet[20:]
                in_flight.append((time.monotonic() + delay_seconds, swapped))
        while in_flight and in_flight[0][0] <= time.monotonic():
            due, packet = in_flight.popleft()
            late_ms.append(1000 * (time.monotonic() - due))
            os.write(wire, packet)


def main(round_trip_ms: str, loss_percent: str, *command: str) -> int:
    if subprocess.check_output(["ip", "-oneline", "addr"]):
        sys.exit("wire.py: this network namespace is in use; run scripts/bench loss")
    wire = open_wire(float(loss_percent))
    late_ms: list[float] = []
    threading.Thread(target=relay, args=(wire, float(round_trip_ms) / 2000, late_ms), daemon=True).start()
    status = subprocess.call(command)
    if late_ms:
        # On a busy machine the wire has jitter that nobody asked for.
        p99 = sorted(late_ms)[len(late_ms) * 99 // 100]
        print(f"\nThe wire's own lateness, p99: {p99:.1f} ms. Load average: {os.getloadavg()[0]:.1f}")
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
