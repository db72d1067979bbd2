"""What the host says: a quick, teasing compere. A line holds the stage while it is spoken, so keep it short.

A `{names}` may be one person or several, so no verb agrees with it unless the moment settles which.
"""
