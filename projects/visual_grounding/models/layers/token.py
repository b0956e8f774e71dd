"""How SAT makes a token of an object."""

from torch import Tensor, nn


class TokenEmbedding(nn.Module):
    """The sum of what an object looks like and where it is, each projected and normalised."""

    def __init__(
        self, feature_dims: int, geometry_dims: int, embed_dims: int, dropout: float
    ) -> None:
        super().__init__()
        self.feature, self.geometry = (
            nn.Sequential(nn.Linear(width, embed_dims), nn.LayerNorm(embed_dims))
            for width in (feature_dims, geometry_dims)
        )
        self.dropout = nn.Dropout(dropout)

    def forward(self, features: Tensor, geometry: Tensor) -> Tensor:
        return self.dropout(self.feature(features) + self.geometry(geometry))
