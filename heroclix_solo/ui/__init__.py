"""The screens. They hold no rule: they show prompts, and answer them through `Game`."""

import os

# Textual often paints a key's effect in two frames, and at its usual 60 a second would wait up to
# 33 ms before the second. It reads this as it is imported, and paints nothing while all is still.
os.environ.setdefault("TEXTUAL_FPS", "500")
