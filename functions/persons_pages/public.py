"""The search page and the exports. Its database role can read nothing private."""

from compuerta.platform import aws
from compuerta.platform.settings import required
from compuerta.web.application import Application, Site
from compuerta.web.persons.public import FOLDER, public_pages
from compuerta.web.replies import Reply, redirect


def download(key: str) -> Reply:
    """An export is too large for a Lambda's reply, and the bucket stays private."""
    where = {"Bucket": required("COMPUERTA_BUCKET"), "Key": key}
    return redirect(aws.s3().generate_presigned_url("get_object", where, ExpiresIn=300))


handler = Application(Site(FOLDER, public_pages(download), identify=lambda _: None))
