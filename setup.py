from setuptools import find_packages, setup

setup(
    package_dir={"": "projects"},
    packages=find_packages("projects"),
    # `.mim`, where OpenMMLab's tools look in a package, links to the configs and the model index.
    package_data={
        "visual_grounding": [
            "py.typed",
            "visualization/templates/*.html",
            ".mim/model-index.yml",
            *(f".mim/configs/**/*.{kind}" for kind in ("py", "yml", "md")),
        ]
    },
)
