"""Forms for the records of a file, such as a weapon or a trigger. Their lines follow from the models' fields."""
