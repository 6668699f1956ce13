"""Run a build as a kiosk for simulated weeks, with random presses and injected faults."""

import argparse

from glowtown_tools.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", default="kiosk", help="a profile's name or path")
    parser.add_argument("--presses", type=int, default=1_000_000, help="default: %(default)s")
    parser.add_argument("--days", type=float, default=30, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")


def run(args: argparse.Namespace) -> int:
    from glowtown_tools.soak.run import Soak, unattended

    if args.presses < 100:
        raise UserError(f"--presses is {args.presses}; give 100 or more")
    if not 0 <= args.days <= 3650:
        raise UserError(f"--days is {args.days}; give 0 to 3650")
    soak = Soak(unattended(args.board), args.seed, lambda news: print(news, flush=True))
    report = soak.run(args.presses, args.days)
    print(f"{report.presses:,} presses in {report.visits:,} visits over {report.days:.1f} days")
    print(f"Tick wraps in the unbroken run: {report.tick_wraps}")
    print(f"Heap growth in the unbroken run: {report.heap_growth} B")
    print(f"Brightest frame: {report.peak_ma:.0f} mA. Flash erases: {report.erases}")
    for title, counts in (("Faults", report.faults), ("Presses by screen", report.screens)):
        listed = (f"{name.removeprefix('glowtown.')} {n:,}" for name, n in counts.most_common())
        print(f"{title}: {', '.join(listed)}")
    print(f"Failures: {report.failures.total()}")
    return 1 if report.failures else 0
