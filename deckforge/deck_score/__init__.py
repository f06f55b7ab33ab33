"""What both games' deck scores share: estimates, the report and its grade, and finding the deck."""
