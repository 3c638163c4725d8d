"""Noise x SNR x seed through the microphone's own cutter, beside a clean reference."""
