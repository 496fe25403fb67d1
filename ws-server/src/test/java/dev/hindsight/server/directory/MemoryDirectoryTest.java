package dev.hindsight.server.directory;

class MemoryDirectoryTest extends DirectoryContract {
    private final RoomDirectory directory = new MemoryDirectory();

    @Override
    RoomDirectory directory() {
        return directory;
    }
}
