"""The figures seen from the street, as large as the grid allows. Loaded only while they show."""
