from setuptools import find_packages, setup

setup(
    package_dir={"": "projects"},
    packages=find_packages("projects"),
    # `.mim/configs` links to `configs`, which is where OpenMMLab's tools look in a package.
    package_data={"visual_grounding": ["py.typed", ".mim/model-index.yml", ".mim/configs/**/*.py"]},
)
