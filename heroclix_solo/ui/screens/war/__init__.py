"""The screens of the phased war."""
