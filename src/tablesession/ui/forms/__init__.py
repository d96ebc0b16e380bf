"""The first screen and the forms. Nothing here is imported until one of them is opened."""
