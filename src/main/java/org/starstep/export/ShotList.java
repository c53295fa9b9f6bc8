package org.starstep.export;

import java.util.List;
import org.starstep.render.Palette;
import org.starstep.render.Theme;

/** A film whose frames are all known, such as the pages of an article. */
record ShotList(String title, PictureSize size, List<Shot> shots) implements Film {
    @Override
    public Palette palette() {
        return Theme.LIGHT.palette();
    }

    @Override
    public int length() {
        return shots.size();
    }

    @Override
    public Shot shot(int index) {
        return shots.get(index);
    }
}
