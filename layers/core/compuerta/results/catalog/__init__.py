"""What loads are turned into: meets, swims, athletes and clubs."""
