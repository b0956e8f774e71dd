"""Pictures of answers, made with no display. Each kind imports its own drawing library."""
