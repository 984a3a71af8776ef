"""B/X by the book, with the figures of the Old-School Essentials SRD."""
