# Save this as .github/workflows/voice.yml, with voiceprobe.toml at the top of the repository.
name: Voice agent

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      # voiceprobe is not on PyPI, where a package of that name would be somebody else's.
      # Set this variable of the repository to the URL that you clone it from, ending in @COMMIT.
      - name: Install voiceprobe
        env:
          VOICEPROBE_GIT: ${{ vars.VOICEPROBE_GIT }}
        run: pip install "git+${VOICEPROBE_GIT:?Set the repository variable VOICEPROBE_GIT}"

      # Install your agent here. If it is a server, start it and wait until it answers.

      - name: Check the agent
        env:
          VOICEPROBE_HOME: ${{ runner.temp }}/voiceprobe
        run: voiceprobe check --junit "$VOICEPROBE_HOME/junit.xml" --markdown "$GITHUB_STEP_SUMMARY"

      - name: Keep the runs and the JUnit report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: voiceprobe
          path: |
            ${{ runner.temp }}/voiceprobe/junit.xml
            ${{ runner.temp }}/voiceprobe/runs
