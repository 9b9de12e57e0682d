"""The city that campaigns and wars are fought over."""
