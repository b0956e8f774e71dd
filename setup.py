from setuptools import find_packages, setup

setup(
    package_dir={"": "projects"},
    packages=find_packages("projects"),
    # OpenMMLab's tools look in a package's `.mim`. It links to the configs, tools and model index.
    package_data={
        "visual_grounding": [
            "py.typed",
            "weights/*.pth",
            "visualization/templates/*.html",
            *(f"**/static/**/*.{kind}" for kind in ("js", "css", "txt")),
            ".mim/model-index.yml",
            ".mim/tools/**/*.py",
            *(f".mim/configs/**/*.{kind}" for kind in ("py", "yml", "md")),
        ]
    },
)
