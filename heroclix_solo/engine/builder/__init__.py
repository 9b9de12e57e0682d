"""The one force builder: for a surprise battle, a war, a founding roster and hired help."""
