from heroclix_solo.chronicle.narrator import TurnLine

__all__ = ["TurnLine"]
