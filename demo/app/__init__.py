"""The Streamlit app: its pages, and the controls that several of them share."""

from voiceprobe.demo.templates import Macros

PIECES = Macros("app/pieces.html")
