"""Open the app in the browser."""

from argparse import ArgumentParser, Namespace


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, metavar="N", help="on 127.0.0.1 (default: the first free one from 8501)"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def execute(options: Namespace) -> int:
    from demo.server import serve

    serve(options.port, opens_browser=not options.no_browser)
    return 0
