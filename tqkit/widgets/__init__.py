"""The Jupyter widgets. Nothing else in tqkit imports Jupyter's packages."""
