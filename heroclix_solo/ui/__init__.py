"""The screens. They hold no rule: they show prompts, and answer them through `Game`."""

import os

# One key can take Textual two or three frames, and at 60 a second the waits would outlast the work.
os.environ.setdefault("TEXTUAL_FPS", "500")
