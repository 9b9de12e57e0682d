from heroclix_solo.chronicle.phrases import extra_action

__all__ = ["extra_action"]
