"""The `voiceprobe` command."""

import sys


def _run_command() -> int:
    from voiceprobe.demo.cli.main import main

    return main()


def main() -> int:
    try:
        from voiceprobe.demo.cli.exiting import run_to_exit

        return run_to_exit(_run_command)
    except KeyboardInterrupt:  # during the imports, before the command can catch it
        return 130


if __name__ == "__main__":
    sys.exit(main())
