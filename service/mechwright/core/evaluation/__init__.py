"""One design on its way from a document to a report, whatever its system."""
