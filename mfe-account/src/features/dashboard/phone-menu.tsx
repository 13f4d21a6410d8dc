import { BottomBar, Button, Dialog } from '@efie/shared-ui';
import { LayoutGrid } from 'lucide-react';
import { useState } from 'react';
import { TabMenu, type MenuProps } from './tab-menu';

export function PhoneMenu(menu: MenuProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <BottomBar label={menu.area.name}>
        <Button
          icon={LayoutGrid}
          aria-haspopup="dialog"
          aria-expanded={open}
          onClick={() => setOpen(true)}
        >
          {menu.area.name} menu
        </Button>
      </BottomBar>
      <Dialog open={open} onClose={close} title={menu.area.name} size="small">
        <TabMenu {...menu} onChoose={close} />
      </Dialog>
    </>
  );
}
