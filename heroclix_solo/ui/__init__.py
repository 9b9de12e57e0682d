"""The screens. They hold no rule: they show prompts, and answer them through `Game`."""
