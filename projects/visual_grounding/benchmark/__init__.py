"""Times the model beside its plain form. `docs/speed.md` has the method."""
