"""Turns a Tutorial into card drawings, HTML and PDFs. It knows no rules."""
