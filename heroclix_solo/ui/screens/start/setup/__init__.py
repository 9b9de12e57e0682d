"""The pages that set up a campaign or a war."""
