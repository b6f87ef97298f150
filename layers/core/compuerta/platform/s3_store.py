"""The object store on S3."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, BinaryIO

from compuerta.platform import aws
from compuerta.platform.settings import required

if TYPE_CHECKING:
    from mypy_boto3_s3.type_defs import ObjectTypeDef


@dataclass(frozen=True)
class S3Store:
    bucket: str

    @classmethod
    def from_environment(cls, variable: str = "COMPUERTA_BUCKET") -> S3Store:
        return cls(required(variable))

    def get(self, key: str) -> bytes | None:
        # S3 says NoSuchKey only to those who may list the bucket; others get AccessDenied.
        try:
            return aws.s3().get_object(Bucket=self.bucket, Key=key)["Body"].read()
        except aws.s3().exceptions.NoSuchKey:
            return None

    def put(self, key: str, content: bytes | BinaryIO, content_type: str = "") -> None:
        aws.s3().put_object(
            Bucket=self.bucket,
            Key=key,
            Body=content,
            ContentType=content_type or "application/octet-stream",
        )

    def delete(self, key: str) -> None:
        aws.s3().delete_object(Bucket=self.bucket, Key=key)

    def list_keys(self, prefix: str) -> list[str]:
        return [item["Key"] for item in self.list_objects(prefix)]

    def list_objects(self, prefix: str) -> list[ObjectTypeDef]:
        listing = aws.s3().get_paginator("list_objects_v2")
        pages = listing.paginate(Bucket=self.bucket, Prefix=prefix)
        return [item for page in pages for item in page.get("Contents", [])]
