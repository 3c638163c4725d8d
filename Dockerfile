# The shared app, for a GPU server: see docs/install.md. No container engine has built this file.
# torch's wheels hold their own CUDA libraries and the engine lends the driver, so no CUDA image
# is needed.
FROM python:3.11-slim-bookworm

# Triton, which torch uses on a GPU, compiles its launcher at first use.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends gcc libc6-dev \
    && rm -rf /var/lib/apt/lists/*

# Piper is GPL, so it is left out unless asked for.
ARG EXTRAS=cluster,gemini,local,openai,quantize,speechlm,utmos
# A build sees no card. cuda13 needs driver 580, and cuda12 driver 525.
ARG TORCH=cuda13

COPY . /app
# Some packages hold Python files that are not meant to compile.
RUN cd /app && python -m venv .venv \
    && PIP_NO_CACHE_DIR=1 VOICEPROBE_TORCH=$TORCH \
        .venv/bin/python -m voiceprobe.probes.runtime.set_up $(echo $EXTRAS | tr , ' ') \
    && (.venv/bin/python -m compileall -qq -j 0 . || true)
ENV PATH=/app/.venv/bin:$PATH

RUN useradd --create-home --uid 1000 voiceprobe \
    && install --directory --owner voiceprobe /models /data
USER voiceprobe
# Hugging Face's cache and ours both follow XDG_CACHE_HOME.
ENV XDG_CACHE_HOME=/models VOICEPROBE_HOME=/data PYTHONUNBUFFERED=1
VOLUME ["/models", "/data"]
WORKDIR /data

EXPOSE 8501
ENTRYPOINT ["voiceprobe"]
CMD ["demo", "--share"]
