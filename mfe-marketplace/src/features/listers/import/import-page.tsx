import { Container, PageHeader } from '@efie/shared-ui';
import { useState } from 'react';
import { ApprovalNotice } from '../approval/approval-notice';
import { withStore } from '../../../with-store';
import { ImportFlow } from './import-flow';
import styles from './import.module.css';
import { ChooseFile, type ChosenFile } from './steps/choose-file';
import { OtherTools } from './steps/other-tools';

function ImportPage() {
  const [file, setFile] = useState<ChosenFile>();

  return (
    <Container className={styles.page}>
      <PageHeader
        title="Import and export listings"
        lead={
          !file &&
          'Bring your listings from a spreadsheet. You see what each row will become before anything is saved.'
        }
      />
      {file ? (
        <ImportFlow file={file} onClose={() => setFile(undefined)} />
      ) : (
        <div className={styles.stack}>
          <ApprovalNotice />
          <ChooseFile onRead={setFile} />
          <OtherTools />
        </div>
      )}
    </Container>
  );
}

export default withStore(ImportPage);
