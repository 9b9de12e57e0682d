"""The screens of a campaign and of the turf war."""
