"""Playing a story at any screen: sessions, drafts, and the panels that the window and the phones paint.

A `FormDraft` belongs to a `question_id`, made from the form's action and the hearing, never from its label. A sent
one is kept by its step's number, so that an undo gives it back. What is written on a phone comes back only on that
seat's phone, and what was added behind the curtain stays hidden until the curtain is drawn again.
"""
