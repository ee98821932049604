"""Plays a MySQL server that has no TLS and asks for the password in clear. It prints its port, and then all that its one
client sends."""
import socket
import struct
import sys

PROTOCOL_41, SECURE_CONNECTION, PLUGIN_AUTH = 1 << 9, 1 << 15, 1 << 19
capabilities = 1 | PROTOCOL_41 | SECURE_CONNECTION | PLUGIN_AUTH
greeting = (
    b"\x0a8.0.0\0" + struct.pack("<I", 1) + b"12345678\0"
    + struct.pack("<HBHHB", capabilities & 0xFFFF, 45, 2, capabilities >> 16, 21)
    + bytes(10) + b"123456789012\0mysql_native_password\0"
)


def packet(number, payload):
    return struct.pack("<I", len(payload))[:3] + bytes([number]) + payload


with socket.create_server(("127.0.0.1", 0)) as server:
    print(f"{server.getsockname()[1]}\n", end="", flush=True)
    client, _ = server.accept()
    client.sendall(packet(0, greeting))
    received = client.recv(4096)
    if received:
        client.sendall(packet(2, b"\xfemysql_clear_password\0"))
        received += client.recv(4096)
    sys.stdout.buffer.write(received)
